package dev.assay.servers;

/** Where a home's servers listen. PostgreSQL and Redis ask for the password. */
public record Addresses(int kafkaPort, int controllerPort, int postgresPort, int redisPort, String password) {
    static final String DATABASE_USER = "assay";

    public String kafka() {
        return Ports.HOST + ":" + kafkaPort;
    }

    /** To the database {@code postgres}, and to Redis's first. */
    public Connections connections() {
        return new Connections(
                kafka(),
                "postgresql://" + Ports.HOST + ":" + postgresPort + "/postgres",
                DATABASE_USER,
                password,
                "redis://:" + password + "@" + Ports.HOST + ":" + redisPort);
    }
}

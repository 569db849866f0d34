package dev.assay.suites.mila.evidence;

import java.util.NavigableSet;
import java.util.TreeSet;

/** The trading days, by number, on which one investor viewed and researched one asset. */
public final class Interest {
    /** How far back a quote view still counts. */
    public static final int MEMORY = 20;

    private static final int BASELINE = 2;

    private final NavigableSet<Integer> viewed = new TreeSet<>();
    private final NavigableSet<Integer> researched = new TreeSet<>();

    public void view(int day) {
        viewed.add(day);
    }

    public void research(int day) {
        researched.add(day);
    }

    /** Among so many days before this one. */
    public int viewDays(int day, int before) {
        return viewed.subSet(day - before, day).size();
    }

    public int researchDays(int day, int before) {
        return researched.subSet(day - before, day).size();
    }

    /** There were quote views earlier, and no research on the two baseline days before. */
    public boolean canEscalate(int day) {
        return day >= BASELINE && viewDays(day, MEMORY) > 0 && researchDays(day, BASELINE) == 0;
    }

    public boolean escalates(int day) {
        return researched.contains(day) && canEscalate(day);
    }
}

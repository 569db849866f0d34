package dev.assay.suites.portfolio.broker;

/** Ends the filling of one order. */
final class Refused extends Exception {
    private static final long serialVersionUID = 1L;

    final Refusal.Reason reason;

    Refused(Refusal.Reason reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }
}

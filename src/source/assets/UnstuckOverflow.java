// Appended to a program whose sums and products have become calls: see overflow_checks.cpp.
class UnstuckOverflow {
    static boolean isReported;

    static void report(long a, char sign, int line, long b) {
        if (!isReported) System.err.println("\noverflow " + line + " " + a + " " + sign + " " + b);
        isReported = true;
    }

    static int of(int a, char sign, int line, int b) {
        long exact = of((long) a, sign, line, (long) b);
        if (exact != (int) exact) report(a, sign, line, b);
        return (int) exact;
    }

    static long of(long a, char sign, int line, long b) {
        try {
            if (sign == '*') return Math.multiplyExact(a, b);
            return sign == '+' ? Math.addExact(a, b) : Math.subtractExact(a, b);
        } catch (ArithmeticException overflow) {
            report(a, sign, line, b);
            return sign == '*' ? a * b : sign == '+' ? a + b : a - b;
        }
    }

    static double of(double a, char sign, int line, double b) {
        return sign == '*' ? a * b : sign == '+' ? a + b : a - b;
    }

    static float of(float a, char sign, int line, float b) { return (float) of((double) a, sign, line, b); }
    static String of(String a, char sign, int line, Object b) { return a + b; }
    static String of(Object a, char sign, int line, String b) { return a + b; }
    static String of(String a, char sign, int line, String b) { return a + b; }

    // The right side of a compound assignment, as it is.
    static long right(int a, char sign, int line, long b) {
        long exact = of(a, sign, line, b);
        if (exact != (int) exact) report(a, sign, line, b);
        return b;
    }

    static int right(int a, char sign, int line, int b) { return (int) right(a, sign, line, (long) b); }

    static long right(long a, char sign, int line, long b) {
        of(a, sign, line, b);
        return b;
    }

    static double right(double a, char sign, int line, double b) { return b; }
    static String right(String a, char sign, int line, Object b) { return String.valueOf(b); }
}

package kata_judge.driver;

import java.time.Duration;

/**
 * The CPU time of a case, in all its threads. The system counts it in ticks of 10 to 16 ms, so a case that is over
 * within one is timed by the wall. The JVM's finer clock, in java.management, would add half again to every start.
 */
final class Stopwatch {
    private static final long TICK_NANOS = 16_000_000;
    /** A reading costs as much as a small case, so a recent one serves again. */
    private static final long RECENT_NANOS = 4_000_000;

    private static long lastCpu = cpuNanos();
    private static long lastReadAt = System.nanoTime();

    private final long cpuBefore;
    private final long began;

    Stopwatch() {
        if (System.nanoTime() - lastReadAt > RECENT_NANOS) {
            lastCpu = cpuNanos();
            lastReadAt = System.nanoTime();
        }
        cpuBefore = lastCpu;
        began = System.nanoTime();
    }

    /** Negative where the system does not say. */
    private static long cpuNanos() {
        Duration spent = ProcessHandle.current().info().totalCpuDuration().orElse(null);
        return spent == null ? -1 : spent.toNanos();
    }

    double ms() {
        long wall = System.nanoTime() - began;
        // Never more than the wall's time, which leaves out most of what the just-in-time compiler did meanwhile.
        return (wall <= TICK_NANOS || cpuBefore < 0 ? wall : Math.min(wall, cpuNanos() - cpuBefore)) / 1e6;
    }
}

package kata_judge.driver;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/**
 * Where a solution's prints go. The first are written at once, so that a time limit does not lose what a report shows.
 * The rest are buffered, so that debug prints do not cause one.
 */
final class Prints extends BufferedOutputStream {
    private long eagerBytes = 8192;

    Prints() {
        super(new FileOutputStream(FileDescriptor.err));
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        super.write(bytes, offset, length);
        if (eagerBytes > 0) drain();
        eagerBytes -= length;
    }

    void drain() throws IOException {
        super.flush();
    }

    @Override
    public void flush() {}

    /** The next case needs the descriptor too. */
    @Override
    public void close() {}
}

package dev.turnwheel.demo.save;

import dev.turnwheel.demo.sheet.Printable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Replaces a file so that a crash, a kill or a full disk leaves either the old contents or the new. */
public final class AtomicFile {
    /** Writes bytes to an open file. Tests pass one that fails part of the way through. */
    interface Disk {
        void write(FileChannel file, ByteBuffer bytes) throws IOException;
    }

    private AtomicFile() {}

    /** Writes a draft beside the file, flushes it to the disk, and renames it over the file. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        replace(file, bytes, FileChannel::write);
    }

    static void replace(Path file, byte[] bytes, Disk disk) throws IOException {
        // Renaming over a link would cut it, and leave the old game in the file that it points to.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".draft");
        try {
            try (FileChannel channel = FileChannel.open(
                    draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
                ByteBuffer buffer = ByteBuffer.wrap(bytes);
                while (buffer.hasRemaining()) {
                    disk.write(channel, buffer);
                }
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Says in a few words why a file could not be read or written. */
    public static String explain(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way of its folder";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Printable.of(reason == null ? "an input or output error" : reason);
    }
}

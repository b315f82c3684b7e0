package dev.turnwheel.spi;

/** How the blocks' arrays grow: by half, which keeps both the copying and the spare room small. */
final class Growth {
    private Growth() {}

    static int toHold(int index) {
        return index + index / 2 + 8;
    }
}

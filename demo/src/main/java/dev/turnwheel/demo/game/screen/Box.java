package dev.turnwheel.demo.game.screen;

/** A rectangle of the screen. */
record Box(int left, int top, int width, int height) {
    int right() {
        return left + width;
    }

    int bottom() {
        return top + height;
    }
}

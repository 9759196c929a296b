interface Entry {
  /** When the marks last changed, or 0. A mere look at the board moves `timedUntil`, but not this. */
  playedAt: number;
}

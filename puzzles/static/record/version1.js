// The two ways in which the first release's record differs from the general form.

/** Lamps was the only game with practice boards, so their keys name no game. */
export const UNNAMED_GAME = "lamps";

/**
 * A Light Switch daily had `pressed` and `clicks` for marks, and neither stars nor a time.
 * @type {(key: string, stored: Loose) => Loose}
 */
export function fromVersion1(key, stored) {
  if (!/^switch:\d/.test(key) || !stored || typeof stored !== "object" || "marks" in stored)
    return stored;
  const { pressed, clicks, hints, result } = stored;
  const isCounted = [result?.clicks, result?.hints].every(
    (count) => Number.isInteger(count) && count >= 0,
  );
  return {
    marks: `${pressed}:${clicks}`,
    level: { 4: "easy", 5: "middle", 6: "hard" }[String(pressed).split("-").length],
    moves: clicks,
    hints,
    helped: hints > 0,
    startedOn: clicks > 0 ? key.slice("switch:".length) : null,
    result: isCounted
      ? {
          stars: 3 - Number(result.hints > 0) - Number(result.clicks > result.minimum),
          seconds: null,
          onTime: true,
          moves: result.clicks,
          par: result.minimum,
          hints: result.hints,
        }
      : result,
  };
}

// The one evaluator. A page loads only the kinds of constraint, from kinds/, that its game uses.

/** @type {(constraints: Table["constraints"], kinds: GameModule["kinds"], values: unknown) => Judgement} */
export function judge(constraints, kinds, values) {
  /** @type {Judgement["groups"]} */
  const groups = {};
  for (const [name, group] of Object.entries(constraints)) {
    groups[name] = group.map((constraint) => kinds[constraint.kind](constraint, values));
  }
  return {
    groups,
    solved: Object.values(groups).every((group) => group.every(({ state }) => state === "met")),
  };
}

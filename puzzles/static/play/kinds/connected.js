/**
 * Each of the `links` that has a value joins its two ends, and all of `of` must be one group.
 * @type {(constraint: {of: number[], links: number[][]}, values: number[]) => Standing}
 */
export function connected({ of, links }, values) {
  const groupOf = Object.fromEntries(of.map((end) => [end, [end]]));
  links.forEach(([one, other], link) => {
    if (!values[link] || groupOf[one] === groupOf[other]) return;
    const joined = [...groupOf[one], ...groupOf[other]];
    for (const end of joined) groupOf[end] = joined;
  });
  const groups = [...new Set(Object.values(groupOf))];
  return { state: groups.length === 1 ? "met" : "open", groups };
}

/** Remembers the answers for the two texts last asked about: one pair, or one text against many. */
export function recent<T>(compute: (text: number) => T): (text: number) => T {
  const answers = new Map<number, T>();
  return (text) => {
    const answer = answers.get(text) ?? compute(text);
    answers.delete(text);
    answers.set(text, answer);
    if (answers.size > 2) answers.delete([...answers.keys()][0]);
    return answer;
  };
}

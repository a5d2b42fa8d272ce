/** A series with long lines and wide characters, which both pickers have to wrap. */
export const bakery = {
  questions: [
    {
      question: 'Which loaf goes in first, given that the oven is still warming and the shop opens at seven?',
      header: 'Loaf',
      options: [
        { label: 'Spelt', description: 'Half a batch' },
        {
          label: 'Rye (Recommended)',
          description: 'Dense and slow: it needs the longest bake and a full hour to cool',
        },
      ],
    },
    {
      question: 'どのトッピングを使いますか？朝の開店までに準備できるものをすべて選んでください。',
      header: '飾り',
      multiSelect: true,
      options: [
        {
          label: '黒ごま',
          description: '香ばしくて、ライ麦パンにもよく合います。焼く直前に表面へ振りかけてください。',
        },
        { label: '南瓜子和葵花籽以及其他各种各样名字非常长的种子混合在一起使用', recommended: true },
        { label: '귀리' },
      ],
    },
    { question: 'Any note for the baker?', hint: 'Such as: less salt' },
  ],
};

/** Chooses Spelt, ticks two toppings and adds one, and skips the note. Gives each picker as it looked. */
export async function answerBakery(terminal) {
  const pictures = [];
  const look = async (pattern) => pictures.push(pattern.exec(await terminal.wait(pattern))[0]);
  await look(/^ ?Question 1 of 3[\s\S]*Esc cancel/m);
  await terminal.key('Up', 'Enter');
  await terminal.wait('Question 2 of 3');
  await terminal.key('Space', 'Down', 'Down', 'Space', 'Down');
  await terminal.type('くるみ と 塩');
  await look(/^ ?Question 2 of 3[\s\S]*くるみ と 塩[\s\S]*Esc cancel/m);
  await terminal.key('Enter');
  await look(/^ ?Question 3 of 3[\s\S]*Esc cancel/m);
  await terminal.key('Enter');
  return `${pictures.join('\n\n\n')}\n`;
}

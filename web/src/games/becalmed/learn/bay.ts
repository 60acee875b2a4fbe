/** The guided race's course: short, and with every kind of spot early on. */

const LENGTH = 20;
const CROSSINGS = [4, 10, 16];
const STRIDE = 34;
const SWING = 90;

function lane(initial: string, side: number) {
  return Array.from({ length: LENGTH + 1 }, (_, step) => {
    const name = CROSSINGS.includes(step) ? `x${step}` : `${initial}${step}`;
    const swing = Math.sin(((step - 4) * Math.PI) / 6);
    const y = side * SWING * (step < 1 || step > LENGTH - 1 ? Math.sign(swing) : swing);
    return [name, [step * STRIDE, Math.round(y)]] as const;
  });
}

const red = lane("r", 1);
const green = lane("g", -1);

export const PRACTICE_BAY = {
  name: "Practice Bay",
  lanes: { red: red.map(([name]) => name), green: green.map(([name]) => name) },
  white: ["g7", "r13"],
  orange: ["r5", "g9", "g14", "g18"],
  purple: ["r3", "g2", "g6", "r8", "r11", "g12"],
  positions: Object.fromEntries([...red, ...green]),
};

import { botLevels } from "../account";
import { capitalised } from "../words";

interface LevelProps {
  game: string;
  label: string;
  level: string;
  onChange: (level: string) => void;
}

export function LevelSelect({ game, label, level, onChange }: LevelProps) {
  return (
    <select
      aria-label={label}
      value={level}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {botLevels(game).map((each) => (
        <option key={each} value={each}>
          {capitalised(each)}
        </option>
      ))}
    </select>
  );
}

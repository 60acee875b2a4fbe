/** The areas whose tokens depend on the order of sewing, and the player's own count of them. */

import { ButtonToken, CATS, Cat, Outline, Quilt, Veil } from "../../games/calico";
import { Button, Choice, capitalised, counted, listed, type Schemas } from "../../shell";
import { changePlayer, playerAt, without } from "./game";

interface Whose {
  seat: number;
  /** As the sheet has it, where namesakes are numbered. */
  player: string;
}

function tokenOf(name: string): string {
  return CATS.includes(name) ? `${capitalised(name)} token` : `${name} button`;
}

/** A count that a correction has made impossible. It stands again if that is undone. */
export function Miscount({ seat, player, name, held, least, most }: Schemas["Miscount"] & Whose) {
  const forget = () => changePlayer(seat, { held: without(playerAt(seat).held, [name]) });
  return (
    <div class="notice bad stack">
      <p>
        <bdi>{player}</bdi> counted {counted(held, tokenOf(name))}, but the quilt as entered earns{" "}
        {least === most ? most || "none" : `${least} to ${most}`}. Check its patches and the cats.
      </p>
      <Button onClick={forget}>Forget that count</Button>
    </div>
  );
}

export function TokensInDoubt({
  seat,
  player,
  quilt,
  least,
  most,
  doubts,
}: Schemas["ScoredQuilt"] & Whose) {
  if (doubts.length === 0) return null;
  const { held } = playerAt(seat);
  return (
    <section class="card stack companion-doubts">
      <h3>
        <bdi>{player}</bdi>: from {least} to {most} points
      </h3>
      <p class="muted small">
        An area earns twice if two parts of it qualified before they were joined. How many of these
        tokens are on the real quilt? Until you say, the fewest are counted.
      </p>
      <ul>
        {doubts.map((doubt) => {
          const { name, areas } = doubt;
          const isCat = CATS.includes(name);
          const counts = Array.from({ length: doubt.most + 1 }, (_, n) => n).slice(doubt.least);
          const where = listed(areas.map(({ kind, cells }) => `${kind} on ${cells.join(" ")}`));
          return (
            <li key={name}>
              <Quilt quilt={{ ...quilt, tokens: [] }}>
                <Veil except={areas.flatMap(({ cells }) => cells)} />
                {areas.map(({ cells }) => (
                  <Outline key={cells[0]} cells={cells} />
                ))}
              </Quilt>
              <Choice
                label={
                  <>
                    {isCat ? <Cat name={name} /> : <ButtonToken colour={name} />}
                    {capitalised(`${tokenOf(name)}s`)}
                  </>
                }
                help={`In doubt: ${where}`}
                value={held[name] ?? Number.NaN}
                options={counts.map((count) => [count, count] as const)}
                onChange={(count) => changePlayer(seat, { held: { ...held, [name]: count } })}
              />
            </li>
          );
        })}
      </ul>
      {quilt.score > most && (
        <p class="notice bad" role="alert">
          No order of sewing earns all of these: the most is {most}, as the areas share patches.
        </p>
      )}
    </section>
  );
}

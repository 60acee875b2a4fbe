import { useMemo } from "preact/hooks";
import { type Actor, classes, Icon, listed, type Seat, SeatBadge } from "../../../shell";
import { dyeOf, type Player, type QuiltData } from "../catalogue";
import { Patch } from "../pieces/Patch";
import { Quilt } from "../pieces/Quilt";
import { spoken } from "../words";
import "./players.css";

export function SmallHand({ hand }: { hand: Player["hand"] }) {
  if (hand.length === 0) return null;
  const patches = listed(hand.map((patch) => (patch ? spoken(patch) : "a hidden patch")));
  return (
    <span class="calico-small-hand" role="img" aria-label={`holds ${patches}`}>
      {hand.map((patch, at) => (
        <Patch key={at} patch={patch} />
      ))}
    </span>
  );
}

/** Redrawn only when its quilt grows, as every view brings new objects for all four. */
function Miniature({ quilt }: { quilt: QuiltData }) {
  return useMemo(
    () => <Quilt quilt={quilt} class="miniature" />,
    [quilt.board, quilt.last, quilt.sewn[quilt.last ?? ""], quilt.goals.length],
  );
}

interface PlayersProps {
  players: readonly Player[];
  seats: readonly Seat[];
  actor: Actor;
  winners: readonly number[];
  shown: number;
  miniatures: boolean;
  onShow: (seat: number) => void;
}

export function Players({ players, seats, actor, winners, shown, ...rest }: PlayersProps) {
  return (
    <div class="calico-players" role="group" aria-label="Players' quilts">
      {seats.map((seat) => {
        const player = players[seat.index];
        if (!player) return null;
        const { quilt, hand } = player;
        return (
          <button
            key={seat.index}
            type="button"
            class={classes("calico-player", seat.index === actor && "acting")}
            style={{ "--board": dyeOf(quilt.board).cloth }}
            aria-pressed={seat.index === shown}
            onClick={() => rest.onShow(seat.index)}
          >
            <SeatBadge seat={seat} />
            <span class="score">
              {winners.includes(seat.index) && <Icon name="trophy" />}
              {seat.index === actor && <Icon name="play" />}
              <b key={quilt.score}>{quilt.score}</b>
              <span class="visually-hidden">points{seat.index === actor && ", to play"}</span>
            </span>
            {rest.miniatures && <Miniature quilt={quilt} />}
            {rest.miniatures && <SmallHand hand={hand} />}
          </button>
        );
      })}
    </div>
  );
}

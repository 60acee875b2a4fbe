import type { QuiltData } from "./catalogue";
import { Quilt } from "./pieces/Quilt";

export default function Thumbnail({ picture }: { picture: unknown }) {
  return <Quilt quilt={picture as QuiltData} class="miniature" />;
}

import { pages } from "./registry";
import { match, path } from "./router";
import { Deferred } from "./ui/Failure";
import { Messages } from "./ui/messages";

export function App() {
  const page = pages.find((candidate) => match(candidate.path, path.value));
  const params = (page && match(page.path, path.value)) ?? {};
  return (
    <>
      <main>{page && <Deferred key={path.value} load={page.load} props={{ params }} />}</main>
      <Messages />
    </>
  );
}

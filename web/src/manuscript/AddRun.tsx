import { Button } from "@mantine/core";

import { useSession } from "../session/context";
import type { Run } from "../session/run";
import { Icon } from "../ui/Icon";
import { useWords } from "../words";
import { canJoin, isIn } from "./analyses";
import { useStoredManuscript } from "./context";
import { add, MOST_ANALYSES, set } from "./edits";
import { useView } from "./view";

export function AddRun({ run }: { run: Run }) {
  const { words } = useWords();
  const session = useSession();
  const { view, edit } = useStoredManuscript();
  const [, open] = useView();
  if (!session.dataset || !view || !canJoin(session, run)) return null;
  const { id, language } = run.plan;
  const { length } = view.manuscript.analyses;
  const isAdded = isIn(session, view.manuscript, id);

  function join() {
    if (length === 0) edit(set({ language }));
    edit(add(id));
  }

  return (
    <Button
      variant={isAdded ? "subtle" : "default"}
      disabled={!isAdded && length >= MOST_ANALYSES}
      leftSection={<Icon name={isAdded ? "check" : "plus"} />}
      onClick={isAdded ? () => open("manuscript") : join}
    >
      {isAdded ? words.manuscript.isIn : words.manuscript.add}
    </Button>
  );
}

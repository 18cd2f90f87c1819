import { Anchor, Text } from "@mantine/core";
import { useEffect, useRef } from "react";

import { useSession } from "../session/context";
import { Waiting } from "../ui/Waiting";
import { useWords } from "../words";
import { CardView } from "./CardView";
import { Composer } from "./Composer";
import { Entry } from "./Entry";
import { Suggestions } from "./Suggestions";

export function Conversation() {
  const { words } = useWords();
  const { dataset, entries, card, isThinking, saying, queued } = useSession();
  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const box = scroller.current!;
    // A tall card or reply is read from its top.
    const latest = [...box.querySelectorAll<HTMLElement>("[role=log] > *")].at(-1);
    box.scrollTop = (latest?.offsetTop ?? 0) - 12;
  }, [entries.length, card, isThinking, saying, queued.length]);

  // The open card stays last, however much is said after it.
  const isOpen = ({ data }: (typeof entries)[number]) =>
    data.type === "asked" && data.card.id === card?.id;
  // Building a cohort makes many versions in a row, and the last tells enough.
  const isRevision = (index: number) => index > 0 && entries[index]?.data.type === "data_ready";
  // Each new title builds the manuscript again, which is no news.
  const isBuild = (index: number) => entries[index]?.data.type === "manuscript_ready";
  const told = entries.filter(
    (_, index) =>
      !(isRevision(index) && isRevision(index + 1)) && !(isBuild(index) && isBuild(index - 1)),
  );
  const ordered = [...told.filter((each) => !isOpen(each)), ...told.filter(isOpen)];
  return (
    <section className="conversation" aria-label={words.talk.title}>
      <div className="entries" ref={scroller} tabIndex={0}>
        {!dataset && (
          <Text size="sm" c="dimmed" mb="sm">
            {words.noFile.help}
            <br />
            <Anchor href="#" inherit underline="always">
              {words.noFile.upload}
            </Anchor>
          </Text>
        )}
        <div role="log">
          {ordered.map(({ number, data }) =>
            data.type === "asked" ? (
              <CardView key={number} card={data.card} />
            ) : (
              <Entry key={number} data={data} />
            ),
          )}
        </div>
        {/* Outside the log, so that a screen reader hears a reply once, when it is whole. */}
        {saying && <Entry data={{ type: "said", text: saying, by: "model", streamed: true }} />}
        {isThinking ? <Waiting>{words.talk.thinking}</Waiting> : <Suggestions />}
        {queued.length > 0 && (
          <div className="queued" role="status">
            {queued.map(({ number, data }) => (
              <Entry key={number} data={data} />
            ))}
            <small>{card ? words.talk.waitsForCard : words.talk.waitsItsTurn}</small>
          </div>
        )}
      </div>
      {dataset && <Composer />}
    </section>
  );
}

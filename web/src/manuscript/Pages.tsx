import { Text } from "@mantine/core";

import { Numbers } from "../run/Rich";
import { Notice } from "../ui/Notice";
import { TAGS, useWords } from "../words";
import { useManuscript } from "./context";
import type { Document, Line, Part } from "./document";
import { reworded, set, wordsOf } from "./edits";
import { FigureExhibit, TableExhibit } from "./Exhibits";
import { type Links, LinksContext, useTarget } from "./links";
import { Retitled } from "./Retitled";
import { Spans } from "./Spans";

interface Props {
  document: Document;
  isMain: boolean;
  links: Links;
}

export function Pages({ document, isMain, links }: Props) {
  const { words } = useWords();
  const { manuscript, edit, isBusy } = useManuscript();
  const { title, subtitle, language, parts } = document;
  const given = wordsOf(manuscript.title, language);
  return (
    <LinksContext value={links}>
      <Text size="xs" c="dimmed" mb={6}>
        {words.source.hint} {words.manuscript.pagesHint}
      </Text>
      <div className="desk">
        <article className="paper" lang={TAGS[language]} aria-label={title} aria-busy={isBusy}>
          <header>
            {isMain ? (
              <Retitled
                what={words.manuscript.retitle}
                value={given || title}
                onSave={(typed) =>
                  edit(set({ title: reworded(manuscript.title, language, typed) }))
                }
              >
                <h2>{given || title}</h2>
              </Retitled>
            ) : (
              <h2>{title}</h2>
            )}
            {subtitle && <p>{subtitle}</p>}
          </header>
          {keyed(parts).map(([key, part]) => (
            <PartView key={key} part={part} />
          ))}
        </article>
      </div>
    </LinksContext>
  );
}

/** A part keeps its element from one build to the next, and so the reader keeps their place. */
function keyed(parts: Part[]): [string, Part][] {
  const seen = new Map<string, number>();
  let section = "";
  return parts.map((part) => {
    if (part.type === "heading") section = part.text;
    const name = "caption" in part ? part.caption.key : `${section} ${part.type}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${name} ${seen.get(name)}`, part];
  });
}

function PartView({ part }: { part: Part }) {
  switch (part.type) {
    case "heading":
      if (part.level === 3) return <h5>{part.text}</h5>;
      return part.level === 1 ? (
        <h3 data-new-page={part.new_page || undefined}>{part.text}</h3>
      ) : (
        <h4>{part.text}</h4>
      );
    case "paragraph":
      return (
        <Numbers role="paragraph" className="paragraph">
          <Spans line={part.text} />
        </Numbers>
      );
    case "caution":
      return (
        <Notice kind="warning">
          <b>{part.label}</b> <Spans line={part.text} />
        </Notice>
      );
    case "bullets":
      return (
        <Numbers>
          {part.numbered ? (
            <ol>
              {part.items.map((item, index) => (
                <Reference key={index} number={index + 1} line={item} />
              ))}
            </ol>
          ) : (
            <ul>
              {part.items.map((item, index) => (
                <li key={index}>
                  <Spans line={item} />
                </li>
              ))}
            </ul>
          )}
        </Numbers>
      );
    case "table":
      return <TableExhibit table={part} />;
    case "figure":
      return <FigureExhibit figure={part} />;
  }
}

function Reference({ number, line }: { number: number; line: Line }) {
  return (
    <li ref={useTarget<HTMLLIElement>(`reference${number}`)} tabIndex={-1}>
      <Spans line={line} />
    </li>
  );
}

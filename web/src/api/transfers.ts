/** Files go straight to the bucket and come straight from it. */

import { body, Failure, http } from "./http";
import { create } from "./sessions";
import { edit } from "./study";
import type { StudyEdit, TableEdit, Upload } from "./types";

export type CodeBook = StudyEdit["code_book"];
type Progress = (file: File, share: number) => void;

const NAME_CHARACTERS = 110;

/** Makes a session whose cohort is the first file, and returns its ID. An event follows. */
export async function upload(
  files: File[],
  code_book: CodeBook,
  progress: Progress,
): Promise<string> {
  const { id } = await create();
  const [first, ...others] = files as [File, ...File[]];
  const first_table = await sent(id, first, progress);
  const tables = await newTables(id, others, [stem(first.name)], progress);
  await edit(id, { first_table, tables, code_book });
  return id;
}

export async function sent(session_id: string, file: File, progress?: Progress) {
  const form = await body(
    http.POST("/sessions/{session_id}/uploads", { params: { path: { session_id } } }),
  );
  if (file.size > form.max_bytes) throw new Failure("tooLarge");
  progress?.(file, 0);
  await fill(form, file, (share) => progress?.(file, share));
  return { upload_id: form.id, file_name: file.name };
}

/** Each takes a name of its own, since a name that is taken would replace that table. */
export async function newTables(id: string, files: File[], taken: string[], progress?: Progress) {
  const tables = new Map<string, TableEdit>();
  for (const file of files) {
    const name = freeName(stem(file.name), [...taken, ...tables.keys()]);
    tables.set(name, await sent(id, file, progress));
  }
  return Object.fromEntries(tables);
}

export function freeName(wanted: string, taken: string[]): string {
  const base = wanted.replaceAll("/", "_").slice(0, NAME_CHARACTERS);
  let name = base;
  for (let n = 2; taken.includes(name); n++) name = `${base} ${n}`;
  return name;
}

const stem = (name: string) => name.replace(/(?<=.)\.[^.]*$/, "").trim() || "data";

/** `fetch` cannot report an upload's progress. */
export function fill(
  { url, fields }: Upload,
  file: File,
  progress?: (share: number) => void,
): Promise<void> {
  const content = new FormData();
  for (const [name, value] of Object.entries(fields)) content.append(name, value);
  content.append("file", file, "upload");
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded, total }) => progress?.(loaded / total);
    request.onloadend = () =>
      request.status >= 200 && request.status < 300
        ? resolve()
        : reject(new Failure("uploadFailed"));
    request.open("POST", url);
    request.send(content);
  });
}

export function save({ url }: { url: string }): void {
  Object.assign(document.createElement("a"), { href: url, download: "" }).click();
}

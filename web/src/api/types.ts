/** Short names for the types that `npm run types` generates from docs/openapi.json. */

import type { Client, MethodResponse } from "openapi-fetch";

import type { components, paths } from "./schema";

type Schemas = components["schemas"];
type Api = Client<paths>;
type FileRoute = paths["/sessions/{session_id}/runs/{run_id}/files/{name}"];

export type Text = Schemas["Text"];
export type Language = keyof Text;
export type Problem = Schemas["Problem"];
export type Event = Schemas["Event"];
export type Card = Schemas["Card"];
export type Request = Schemas["Request-Input"];
export type SessionView = Schemas["SessionView"];
export type Upload = Schemas["Upload"];
export type Export = NonNullable<
  paths["/sessions/{session_id}/exports"]["post"]["requestBody"]
>["content"]["application/json"] & {};
export type Transfer = Schemas["TransferView"];

export type ModelSetup = Schemas["ModelSetup"];
export type ModelChoice = Schemas["ModelChoice"];
export type ModelTrial = Schemas["ModelTrial"];

export type Dataset = Schemas["Dataset"];
export type Reading = Schemas["Reading-Input"];
export type Profile = MethodResponse<Api, "get", "/sessions/{session_id}/profile">;
export type Column = Profile["columns"][number];
export type Level = Schemas["Level"];
export type Rows = Trial["preview"];

export type Study = Schemas["StudyView"];
export type StudyTable = Study["tables"][number];
export type StudyEdit = Schemas["StudyEdit"];
export type TableEdit = Schemas["TableEdit"];
export type Op = NonNullable<StudyEdit["prepare"]>[number];
export type Applied = Schemas["Applied"];
export type Trial = MethodResponse<Api, "post", "/sessions/{session_id}/study/preview">;
export type BookEntry = Schemas["Entry-Input"];
export type Label = string | Text;

export type Declaration = Schemas["Declaration"];
export type Role = Schemas["Role"];
export type MethodOption = Schemas["MethodOption"];
export type Plan = Schemas["Plan"];
export type Remedy = Schemas["Remedy"] | Schemas["SpecRemedy"];
export type Step = Schemas["Step"];

export type Standing = Schemas["RunView"];
export type RunStatus = Schemas["RunChanged"]["status"];
export type StepStatus = Schemas["StepChanged"]["status"];
export type Author = Schemas["CodeWritten"]["by"];
export type SavedModel = Schemas["SavedModel"];
export type StepResult = Schemas["StepResult"];
export type Call = Schemas["Call"];
export type StepError = Schemas["StepError"];
export type Table = Extract<StepResult["blocks"][number], { type: "table" }>;
export type Figure = Schemas["Figure"];
export type Cited = Schemas["Cited"];
export type Sourced = Schemas["Sourced"];
export type FileName = FileRoute["get"]["parameters"]["path"]["name"];

export type ManuscriptView = Schemas["ManuscriptView"];
export type Manuscript = ManuscriptView["manuscript"];
export type Analysis = Manuscript["analyses"][number];
export type Choice = Manuscript["exhibits"][string];
export type Look = Choice["look"];
export type Build = Schemas["Build"];
export type Exhibit = Schemas["Exhibit"];
export type SectionText = Schemas["SectionText"];
export type Worded = Manuscript["prose"][string];
export type Changed = Schemas["Changed"];

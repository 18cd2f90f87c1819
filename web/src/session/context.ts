import { createContext, use } from "react";

import type { Declaration, Profile, Standing, Study } from "../api/types";
import type { SessionState } from "./state";

export interface Session extends SessionState {
  id: string;
  /** Of the cohort, with its labels in the page's language. With no file, it has no columns. */
  profile: Profile;
  /** With no file, it has no tables. */
  study: Study;
  standings: Standing[];
  /** Stale runs are being brought up to date. */
  isRefreshing: boolean;
  methods: Declaration[];
  /** The language model's name. Null where the stack runs on rules. */
  model: string | null;
  /** The latest plan is open in the form, so it must not be approved as it was. */
  isEditing: boolean;
  setEditing: (isEditing: boolean) => void;
}

export const SessionContext = createContext<Session | null>(null);

export const useSession = () => use(SessionContext)!;

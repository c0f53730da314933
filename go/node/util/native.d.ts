// util.go implements these.

export interface CallSite {
  functionName: string;
  scriptId: string;
  scriptName: string;
  lineNumber: number;
  columnNumber: number;
  column: number;
}

/** The innermost frames of scripts, from the caller of the built-in that asks. */
export function callSites(count: number): CallSite[];

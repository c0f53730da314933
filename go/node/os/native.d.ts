// os.go implements these.

export function system(): Record<"hostname" | "type" | "release" | "version" | "machine", string> & { parallelism: number };
export function load(): { uptime: number; averages: number[] };
export function account(): Record<"username" | "homedir" | "shell", string> & { uid: number; gid: number };
export function processors(): object[];
export function interfaces(): Record<string, { scopeid?: number | null }[]>;
export function signals(): Record<string, number>;

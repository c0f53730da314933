// What tls.go gives to the JavaScript of this package. session.go, settings.go and certificate.go explain the fields.

type Bytes = string | ArrayBufferView;
type Pairs = [string, string][];

export interface Secret {
  data: Bytes;
  passphrase: string;
}

export interface Problem {
  code: string;
  message: string;
}

export interface Established {
  version: string;
  cipher: string;
  standardName: string;
  curve: number;
  protocol: string;
  resumed: boolean;
  chain: Uint8Array[];
  distrust: Problem | null;
}

export interface Hello {
  serverName: string;
  protocols: string[];
}

export interface Progress {
  output: Uint8Array;
  data: Uint8Array;
  hello: Hello | null;
  established: Established | null;
  sessions: Uint8Array[];
  keyLog: string[];
  ended: boolean;
  failure: Problem | null;
}

export interface Description {
  subject: Pairs;
  issuer: Pairs;
  altNames: Pairs;
  infoAccess: Pairs;
  isCA: boolean;
  selfSigned: boolean;
  bits: number;
  modulus: string;
  exponent: string;
  curve: string;
  publicKey: Uint8Array;
  validFrom: string;
  validTo: string;
  fingerprints: [sha1: string, sha256: string, sha512: string];
  usages: string[];
  serial: string;
}

export function createCredentials(parts: {
  chains: Bytes[];
  keys: Secret[];
  archives: Secret[];
  authorities: Bytes[];
  onlyThese: boolean;
  revocations: Bytes[];
}): object;
export function ownChain(credentials: object): Uint8Array[];

export function open(isServer: boolean): number;
export function configure(session: number, credentials: object, settings: object): void;
/** Takes records from the peer. A client starts with none. */
export function receive(session: number, records?: Uint8Array | string): Progress;
/** Gives the records for data. */
export function seal(session: number, data: Uint8Array | undefined, last: boolean): Uint8Array;
export function exportKeyingMaterial(session: number, length: number, label: string, context?: ArrayBufferView): Uint8Array;

export function rootCertificates(): string[];
export function describeCertificate(der: Uint8Array): Description;
export function cipherNames(): string[];

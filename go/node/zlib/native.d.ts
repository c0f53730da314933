// What zlib.go gives its JavaScript.

export function crc32(data: string | ArrayBufferView, start: number): number;

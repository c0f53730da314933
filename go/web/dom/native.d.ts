// What dom.go gives its JavaScript.

/** Whether the global object is the web's, as opposed to Node's. */
export function isWebGlobal(): boolean;

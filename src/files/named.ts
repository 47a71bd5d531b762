/** A file to give someone, under the name that they are to get. */
export interface FileOnDisk {
  readonly name: string;
  readonly path: string;
}

export interface StreamedFile {
  readonly name: string;
  readonly stream: NodeJS.ReadableStream;
}

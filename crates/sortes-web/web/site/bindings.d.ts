// What `bindings/site` exports. The build puts wasm-bindgen's script in this file's place.
export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;

export class Answer {
  status(): number;
  header(name: string): string | undefined;
  intoBody(): Uint8Array<ArrayBuffer>;
}

export class Site {
  static stored(folder: string, language: string): Promise<Site>;
  static inMemory(language: string): Site;
  reserve(campaigns: number): Promise<void>;
  isSound(): boolean;
  bodyLimit(method: string, path: string): number;
  handle(method: string, url: string, body: Uint8Array): Answer;
  tableFiles(): Map<string, Uint8Array>;
  commit(files: Map<string, Uint8Array | null>): void;
  campaignName(): string;
  readCampaign(name: string): Uint8Array;
  writeCampaign(name: string, bytes: Uint8Array): void;
  free(): void;
}

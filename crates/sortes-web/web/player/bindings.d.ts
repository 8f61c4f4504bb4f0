// What `bindings/player` exports. The build puts wasm-bindgen's script in this file's place.
export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;

export function load(json: string): string;
export function roll(json: string): string;
export function odds(json: string): string;

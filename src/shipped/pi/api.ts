// The part of pi's extension API that the tool uses, as of pi 1.10. pi itself is too large to depend on for its types.

export interface TuiComponent {
  focused?: boolean;
  render(width: number): string[];
  handleInput?(data: string): void;
  invalidate(): void;
}

export interface Theme {
  fg(colour: 'accent' | 'border' | 'muted' | 'success' | 'warning', text: string): string;
  bold(text: string): string;
}

export interface Tui {
  terminal: { rows: number };
  requestRender(): void;
}

export interface Keybindings {
  matches(data: string, action: `tui.select.${'up' | 'down' | 'confirm' | 'cancel'}`): boolean;
}

export interface DialogOptions {
  signal: AbortSignal;
  /** In milliseconds. */
  timeout?: number;
}

export interface Ui {
  select(title: string, rows: string[], options: DialogOptions): Promise<string | undefined>;
  input(title: string, placeholder: string | undefined, options: DialogOptions): Promise<string | undefined>;
  custom<Result>(
    create: (tui: Tui, theme: Theme, keys: Keybindings, done: (result: Result) => void) => TuiComponent,
    options: { blocked: { kind: 'question'; message: string } },
  ): Promise<Result>;
}

export interface ToolContext {
  mode: 'tui' | 'rpc' | 'json' | 'print';
  hasUI: boolean;
  ui: Ui;
}

export interface ToolResult<Details> {
  content: { type: 'text'; text: string }[];
  details: Details;
}

export interface Tool<Input, Details> {
  name: string;
  label: string;
  description: string;
  promptSnippet: string;
  parameters: object;
  executionMode: 'sequential';
  execute(
    id: string,
    input: Input,
    signal: AbortSignal | undefined,
    onUpdate: unknown,
    context: ToolContext,
  ): Promise<ToolResult<Details>>;
  renderCall(input: unknown, theme: Theme): TuiComponent;
  /** A call that threw has no details of the tool's own. */
  renderResult(result: ToolResult<Partial<Details> | undefined>, options: unknown, theme: Theme): TuiComponent;
}

export interface PiToolApi {
  on(event: 'session_start', handler: () => void): void;
  getAllTools(): { name: string }[];
  registerTool<Input, Details>(tool: Tool<Input, Details>): void;
}

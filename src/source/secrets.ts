import { posix } from 'node:path';
import { asBuffer } from '../core/bytes.js';
import { hasScriptExtension, isMarkdown } from './model.js';

/** Nearly every file is cleared by this alone, so that most runs compile none of the patterns below. */
const SUSPECT =
  /^[._]|env|id_|secret|credential|account|token|key|auth|cookie|kube|passw|\.(?:pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|tf\w+)$/i;

const EXAMPLE = /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:$|[._-])/i;
const SECRET_NAMES = [
  /^\.env(?:rc)?(?:$|[._-])|\.env$|^\.dev\.vars$/i,
  /^id_(?:rsa|dsa|ecdsa|ed25519)[\w-]*$/i,
  /\.(?:p8|p12|pfx|jks|keystore|ppk|kdbx|tfstate|tfvars)$|\.tfvars\.json$/i,
  /^(?:[._]netrc|\.(?:git-credentials|pgpass|pypirc|htpasswd))$/i,
  /^\.?(?:credentials?|secrets?)(?:(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|txt|xml)|\.local)?$/i,
  /^\.?(?:[\w-]+[._-])?(?:token|api[_-]?keys?|password)(?:\.(?:txt|pickle))?$/i,
  /^\.?(?:auth\.json|cookies?\.(?:txt|json|jar)|kubeconfig(?:\.ya?ml)?)$|\.kubeconfig$/i,
  /^(?:client_secret|service[_-]?account).*\.json$|[._-]credentials\.json$/i,
];
/** What the name of a backup copy ends in. */
const BACKUP = /(?:~|\.(?:bak|backup|old|orig|save)| copy(?: \d+)?)$/i;
/** Files with these names are often harmless, so their content decides. */
const KEY_OR_CERTIFICATE = /\.(?:pem|key)$/i;
const PUBLIC_BLOCK = /-----BEGIN [A-Z ]*(?:CERTIFICATE|PUBLIC KEY)/;
const LOGIN_FILE = /^\.(?:npmrc|yarnrc\.yml)$|^\.?tokens?\.json$/i;
const LOGIN = /(?:_auth|AuthToken|_password|(?:access|refresh)_token")\s*[=:]\s*["']?[^\s"'$]/i;
/** A key, with or without OpenSSL's preface, or JSON that holds one. A script that looks for the header is neither. */
const PRIVATE_KEY = /(?:^\s*|^Bag Attributes.*|"private_?key"\s*:\s*")-----BEGIN [A-Z ]*PRIVATE KEY/is;
const LARGEST_KEY_FILE = 16_384;

const KEY_FOLDER = /(?:^|\/)\.(?:secrets?|ssh|aws|gnupg|kube)\/|(?:^|\/)\.docker\/config\.json$/i;
const SECRETS_FOLDER = /^(?:secrets|credentials)$/i;
/** In these, "secrets" is a topic of prompts or code. */
const TOPIC_PARENT = /(?:^|\/)(?:skills|commands|agents|references?|docs|src|lib|templates|examples)\//;
/** A skill, a plugin or a package may be called "secrets". */
const SIGN_OF_CODE = /^(?:SKILL\.md|\.claude-plugin|skills|commands|agents|__init__\.py|index\.[cm]?[jt]s)$/;

/** Whether a folder, which lists `names`, is one to keep secrets in. */
export function isSecretsFolder(name: string, names: readonly string[]): boolean {
  return SECRETS_FOLDER.test(name) && !names.some((each) => SIGN_OF_CODE.test(each));
}

/** Whether a file is secret by where it lies. `secretsFolders` are those for which `isSecretsFolder` holds. */
export function isInSecretPlace(path: string, secretsFolders: readonly string[]): boolean {
  if (KEY_FOLDER.test(path)) return true;
  const folder = secretsFolders.find((each) => path.startsWith(`${each}/`));
  if (folder === undefined || EXAMPLE.test(posix.basename(path))) return false;
  return !(TOPIC_PARENT.test(folder) && (isMarkdown(path) || hasScriptExtension(path)));
}

/** Whether a file's name alone says that it is secret, so that it need not be opened. */
export function hasSecretName(name: string): boolean {
  if (!SUSPECT.test(name) || isMarkdown(name) || hasScriptExtension(name) || EXAMPLE.test(name)) return false;
  const original = name.replace(BACKUP, '');
  return SECRET_NAMES.some((pattern) => pattern.test(original));
}

export function holdsSecret(name: string, bytes: Uint8Array): boolean {
  if (isMarkdown(name)) return false;
  const buffer = asBuffer(bytes);
  if (SUSPECT.test(name) && !EXAMPLE.test(name)) {
    if (KEY_OR_CERTIFICATE.test(name)) return buffer.includes('PRIVATE KEY') || !PUBLIC_BLOCK.test(buffer.toString());
    if (LOGIN_FILE.test(name)) return LOGIN.test(buffer.toString());
  }
  if (bytes.length > LARGEST_KEY_FILE || !buffer.includes('PRIVATE KEY')) return false;
  return !hasScriptExtension(name) && !EXAMPLE.test(name) && PRIVATE_KEY.test(buffer.toString());
}

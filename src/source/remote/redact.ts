/** A password that was not escaped may hold any character, and a URL may have lost its scheme. */
const USER_AND_PASSWORD = /(?<=:\/\/|^(?!npm:))[^\s/:]*:(?!\/\/|\d+\/)\S*@/g;
const USER_OR_TOKEN = /(?<=(?<!ssh):\/\/)[^\s/]*@/g;
const URL_AND_QUERY = /(?<url>:\/\/[^\s?]*)\?[^\s'"#]*/g;

/** Removes passwords, tokens and queries from text that may hold a URL, however malformed. */
export function redactCredentials(text: string): string {
  return text.replace(USER_AND_PASSWORD, '').replace(USER_OR_TOKEN, '').replace(URL_AND_QUERY, '$<url>');
}

/** The user left a prompt, or said no. */
export class Cancelled extends Error {}

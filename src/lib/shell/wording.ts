/** Text that can be kept in state, because it is worded only when shown, in the language of that moment. */
export type Wording = () => string;

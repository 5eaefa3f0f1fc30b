// The page's JSX becomes calls of these, which is some kilobytes shorter than the usual form.
export { Fragment, h } from "preact";

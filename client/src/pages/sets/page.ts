/** The pages of tile sets. They share a script. */

import { editPage } from "./edit/page.ts";
import { listPage } from "./list.ts";
import { setPage } from "./one.ts";

export const pages = { list: listPage, one: setPage, edit: editPage };

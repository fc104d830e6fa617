import { t } from "core/text/language.ts";

export const callingPeople = () => t("喊人", "Call people");

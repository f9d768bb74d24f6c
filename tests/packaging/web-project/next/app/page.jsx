import { assess } from "clarigate";
import { RequestBox } from "./request-box.jsx";

export const dynamic = "force-dynamic";

export default async function Page({ searchParams }) {
  const { text } = await searchParams;
  return <RequestBox server={assess(text)} />;
}

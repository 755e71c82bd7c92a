import { type ReactNode, type Ref, useRef } from "react";
import { Upload } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { Button, type ButtonProps } from "./Button";

/** A hidden field. Calling its `click` opens the browser's dialog for choosing a file. */
export function FileField({ ref, onPick }: { ref: Ref<HTMLInputElement>; onPick(file: File): void }) {
  return (
    <input
      ref={ref}
      type="file"
      hidden
      onChange={({ target }) => {
        const [file] = target.files ?? [];
        if (file) onPick(file);
        // Clearing the field lets the user correct the file and choose it again.
        target.value = "";
      }}
    />
  );
}

interface UploadButtonProps extends Pick<ButtonProps, "tone" | "greyed"> {
  onPick(file: File): void;
  children: ReactNode;
}

export function UploadButton({ onPick, children, ...look }: UploadButtonProps) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => field.current?.click()}>
        <Icon art={Upload} /> {children}
      </Button>
      <FileField ref={field} onPick={onPick} />
    </>
  );
}

import "dialog-polyfill/dist/dialog-polyfill.css";
import "./dialog.css";
import polyfill from "dialog-polyfill";

// Before Safari 15.4, a dialog is an unknown element. Each is upgraded as it is first shown.
Object.assign(HTMLElement.prototype, {
  showModal(this: HTMLDialogElement): void {
    Object.assign(this, { showModal: undefined });
    polyfill.registerDialog(this);
    this.showModal();
  },
});

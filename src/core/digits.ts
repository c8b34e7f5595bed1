/** Arabic and Persian keyboards type digits of their own, whose code points end in their values. */
export function plainDigits(typed: string): string {
  return typed.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

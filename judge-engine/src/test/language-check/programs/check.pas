const MIB = 1 shl 20;
var word: string; kept: PByte; i: longint;

function down(n: longint): longint;
var frame: array[0..49] of longint;
begin
  frame[0] := 1;
  if n = 0 then down := 0 else down := down(n - 1) + frame[0];
end;

function filled(size: longint): PByte;
begin
  filled := GetMem(size * MIB);
  FillChar(filled^, size * MIB, 1);
end;

begin
  readln(word);
  if word = 'deep' then writeln(down(200000))
  else if word = 'hold' then writeln(filled(230)[9])
  else if word = 'churn' then begin
    kept := filled(150);
    for i := 1 to 1000 do FreeMem(filled(1));
    writeln(kept[9]);
  end
  else if word = 'hog' then begin
    for i := 1 to 600 do kept := filled(1);
    writeln(kept[9]);
  end
  else if word = 'crash' then RunError(201)
  else writeln('你好，', word);
end.

C     A generator overflows, and a subscript is its remainder without MOD.
      PROGRAM REMAIN
      INTEGER H(100), G(7)
      DATA H /100*0/, G /7*0/
      K = 0
      DO 10 I = 1, 200
        K = K + 123456789
        J = K - (K/4)*4 + 4
        G(J) = G(J) + I
   10 CONTINUE
      IX = 12345
      DO 20 I = 1, 300
        IX = IAND(IX, 1048575)*65539 + 7
        IF (IX .LT. 0) IX = IX + 2147483647 + 1
        J = IX - 100*(IX/100) + 1
        H(J) = H(J) + I
   20 CONTINUE
      PRINT *, IX, H(1:4), G
      END

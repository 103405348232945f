C     THE GRAVITY FIELD OF A PLANET FROM SATELLITE GRADIOMETER READINGS.
C     SPHERICAL HARMONICS, PACKED BY DEGREE AND ORDER, ARE FITTED BY
C     CONJUGATE GRADIENTS WITHOUT FORMING THE NORMAL MATRIX, AND THE
C     GEOID IS THEN MAPPED.
C     NEEDS: TRIANGULAR AND GEOMETRIC INDUCTION VARIABLES, PRIVATIZATION
C     OF COMMON ARRAYS ACROSS CALLS, REDUCTIONS INTO ARRAYS, PARALLEL
C     DOT PRODUCTS.
#ifdef FULL
#define MDEG 35
#define MOBS 2000
#define MLAT 48
#define MITER 3
#else
#define MDEG 7
#define MOBS 90
#define MLAT 8
#define MITER 2
#endif
      PROGRAM GEOID
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ND=MDEG, NP=(ND+1)*(ND+2)/2, NO=MOBS)
      COMMON /ORBIT/ SLAT(NO), ALON(NO), RAD(NO), OBS(NO), WGT(NO)
      COMMON /SIZES/ NDEG, NPACK, NOBS
      COMMON /SOLVE/ X(2*NP), R(2*NP), Z(2*NP), D(2*NP), Q(2*NP),
     &               DIAG(2*NP)
      DIMENSION POWER(0:ND)
      NDEG = ND
      NPACK = NP
      NOBS = NO
      NUNK = 2*NPACK
      DAMP = 1.D-2
      CALL FACTOR
      CALL TRACKS
      CALL RHSIDE(R, R(NPACK+1), DIAG, DIAG(NPACK+1), SUMSQ)
      DO 10 I = 1, NUNK
         DIAG(I) = DIAG(I) + DAMP
         X(I) = 0.D0
         Z(I) = R(I)/DIAG(I)
         D(I) = Z(I)
   10 CONTINUE
      RZ = DOT(NUNK, R, Z)
      WRITE (6,900) 0, SUMSQ
      DO 40 ITER = 1, MITER
         CALL NORMAL(D, D(NPACK+1), Q, Q(NPACK+1), DAMP)
         ALPHA = RZ/DOT(NUNK, D, Q)
         SUMSQ = SUMSQ - ALPHA*RZ
         DO 20 I = 1, NUNK
            X(I) = X(I) + ALPHA*D(I)
            R(I) = R(I) - ALPHA*Q(I)
            Z(I) = R(I)/DIAG(I)
   20    CONTINUE
         RZOLD = RZ
         RZ = DOT(NUNK, R, Z)
         DO 30 I = 1, NUNK
   30    D(I) = Z(I) + (RZ/RZOLD)*D(I)
         WRITE (6,900) ITER, SUMSQ
   40 CONTINUE
      CALL SPECTR(NDEG, X, X(NPACK+1), POWER)
      WRITE (6,910) (N, POWER(N), N = 2, 6, 2)
      CALL CHART(MLAT, X, X(NPACK+1), HIGH, DEEP, RMS)
      WRITE (6,920) HIGH, DEEP, RMS
      STOP
  900 FORMAT (' ITERATION', I3, '  MISFIT', 1P, E14.5)
  910 FORMAT (' DEGREE', I6, '  SIGNAL', 1P, E14.5)
  920 FORMAT (' GEOID HIGH, LOW, RMS', 1P, 3E14.5)
      END
C
C     COEFFICIENTS OF THE RECURSION FOR NORMALIZED LEGENDRE FUNCTIONS.
      SUBROUTINE FACTOR
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ND=MDEG, NP=(ND+1)*(ND+2)/2)
      COMMON /RECUR/ A(NP), B(NP)
      COMMON /SIZES/ NDEG, NPACK, NOBS
      K = 0
      DO 20 N = 0, NDEG
         DO 10 M = 0, N
            K = K + 1
            A(K) = 1.D0
            B(K) = 0.D0
            IF (M .LT. N) THEN
               A(K) = SQRT(DBLE(4*N*N-1)/(N*N-M*M))
               IF (M .LT. N-1) B(K) = A(K)*
     &            SQRT(DBLE((N-1)**2-M*M)/(4*(N-1)**2-1))
            ELSE IF (N .EQ. 1) THEN
               A(K) = SQRT(3.D0)
            ELSE IF (N .GT. 1) THEN
               A(K) = SQRT(1.D0 + 0.5D0/N)
            END IF
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
C
C     POSITIONS, AND READINGS DUE TO THREE BURIED MASSES.
      SUBROUTINE TRACKS
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NO=MOBS)
      COMMON /ORBIT/ SLAT(NO), ALON(NO), RAD(NO), OBS(NO), WGT(NO)
      COMMON /SIZES/ NDEG, NPACK, NOBS
      DIMENSION BODY(4,3)
      DATA BODY /0.7D0, 0.3D0, 0.4D0, 0.5D0, -0.6D0, 0.5D0, -0.3D0,
     &           -0.7D0, 0.1D0, -0.8D0, 0.2D0, 0.4D0/
      DO 20 I = 1, NOBS
         SLAT(I) = 0.97D0*(2*I - NOBS - 1)/NOBS
         ALON(I) = 2.399963D0*I
         RAD(I) = 1.05D0 + 0.01D0*SIN(0.37D0*I)
         WGT(I) = 1.D0/(1.D0 + 0.1D0*MOD(I,5))
         RC = RAD(I)*SQRT(1.D0 - SLAT(I)**2)
         PX = RC*COS(ALON(I))
         PY = RC*SIN(ALON(I))
         PZ = RAD(I)*SLAT(I)
         OBS(I) = 0.D0
         DO 10 L = 1, 3
            D2 = (PX-BODY(1,L))**2 + (PY-BODY(2,L))**2
     &         + (PZ-BODY(3,L))**2
            OBS(I) = OBS(I) + BODY(4,L)/(D2*SQRT(D2))
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE LEGEND(NDEG, S, P)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ND=MDEG, NP=(ND+1)*(ND+2)/2)
      DIMENSION P(*)
      COMMON /RECUR/ A(NP), B(NP)
      C = SQRT(1.D0 - S*S)
      P(1) = 1.D0
      K = 1
      DO 20 N = 1, NDEG
         DO 10 M = 0, N-2
            K = K + 1
            P(K) = A(K)*S*P(K-N) - B(K)*P(K-2*N+1)
   10    CONTINUE
         P(K+1) = A(K+1)*S*P(K+1-N)
         P(K+2) = A(K+2)*C*P(K+1-N)
         K = K + 2
   20 CONTINUE
      RETURN
      END
C
C     ONE ROW OF THE DESIGN MATRIX, LEFT IN /ROW/.
      SUBROUTINE DESIGN(S, AL, R)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ND=MDEG, NP=(ND+1)*(ND+2)/2)
      COMMON /ROW/ P(NP), GC(NP), GS(NP)
      COMMON /SIZES/ NDEG, NPACK, NOBS
      DIMENSION CM(0:ND), SM(0:ND)
      CALL LEGEND(NDEG, S, P)
      C1 = COS(AL)
      S1 = SIN(AL)
      CM(0) = 1.D0
      SM(0) = 0.D0
      DO 10 M = 1, NDEG
         CM(M) = C1*CM(M-1) - S1*SM(M-1)
         SM(M) = S1*CM(M-1) + C1*SM(M-1)
   10 CONTINUE
      RINV = 1.D0/R
      FADE = RINV*RINV
      K = 0
      DO 30 N = 0, NDEG
         FADE = FADE*RINV
         GAIN = (N+1)*(N+2)*FADE
         DO 20 M = 0, N
            K = K + 1
            GC(K) = GAIN*P(K)*CM(M)
            GS(K) = GAIN*P(K)*SM(M)
   20    CONTINUE
   30 CONTINUE
      RETURN
      END
C
      SUBROUTINE RHSIDE(RC, RS, DC, DS, SUMSQ)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ND=MDEG, NP=(ND+1)*(ND+2)/2, NO=MOBS)
      COMMON /ORBIT/ SLAT(NO), ALON(NO), RAD(NO), OBS(NO), WGT(NO)
      COMMON /ROW/ P(NP), GC(NP), GS(NP)
      COMMON /SIZES/ NDEG, NPACK, NOBS
      DIMENSION RC(NPACK), RS(NPACK), DC(NPACK), DS(NPACK)
      DO 10 K = 1, NPACK
         RC(K) = 0.D0
         RS(K) = 0.D0
         DC(K) = 0.D0
         DS(K) = 0.D0
   10 CONTINUE
      SUMSQ = 0.D0
      DO 30 I = 1, NOBS
         CALL DESIGN(SLAT(I), ALON(I), RAD(I))
         T = WGT(I)*OBS(I)
         SUMSQ = SUMSQ + T*OBS(I)
         DO 20 K = 1, NPACK
            RC(K) = RC(K) + T*GC(K)
            RS(K) = RS(K) + T*GS(K)
            DC(K) = DC(K) + WGT(I)*GC(K)**2
            DS(K) = DS(K) + WGT(I)*GS(K)**2
   20    CONTINUE
   30 CONTINUE
      RETURN
      END
C
C     THE DAMPED NORMAL MATRIX TIMES A VECTOR.
      SUBROUTINE NORMAL(XC, XS, YC, YS, DAMP)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ND=MDEG, NP=(ND+1)*(ND+2)/2, NO=MOBS)
      COMMON /ORBIT/ SLAT(NO), ALON(NO), RAD(NO), OBS(NO), WGT(NO)
      COMMON /ROW/ P(NP), GC(NP), GS(NP)
      COMMON /SIZES/ NDEG, NPACK, NOBS
      DIMENSION XC(NPACK), XS(NPACK), YC(NPACK), YS(NPACK)
      DO 10 K = 1, NPACK
         YC(K) = DAMP*XC(K)
         YS(K) = DAMP*XS(K)
   10 CONTINUE
      DO 20 I = 1, NOBS
         CALL DESIGN(SLAT(I), ALON(I), RAD(I))
         T = WGT(I)*(DOT(NPACK, GC, XC) + DOT(NPACK, GS, XS))
         CALL ADDTO(NPACK, T, GC, YC)
         CALL ADDTO(NPACK, T, GS, YS)
   20 CONTINUE
      RETURN
      END
C
      DOUBLE PRECISION FUNCTION DOT(N, X, Y)
      DOUBLE PRECISION X(N), Y(N)
      DOT = 0.D0
      DO 10 I = 1, N
   10 DOT = DOT + X(I)*Y(I)
      RETURN
      END
C
      SUBROUTINE ADDTO(N, T, X, Y)
      DOUBLE PRECISION T, X(N), Y(N)
      DO 10 I = 1, N
   10 Y(I) = Y(I) + T*X(I)
      RETURN
      END
C
      SUBROUTINE SPECTR(NDEG, XC, XS, POWER)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION XC(*), XS(*), POWER(0:NDEG)
      K = 0
      DO 10 N = 0, NDEG
         POWER(N) = 0.D0
      DO 10 M = 0, N
         K = K + 1
         POWER(N) = POWER(N) + XC(K)**2 + XS(K)**2
   10 CONTINUE
      RETURN
      END
C
C     HEIGHTS ON AN EQUAL-AREA GRID, FROM DEGREE TWO UPWARD.
      SUBROUTINE CHART(NLAT, XC, XS, HIGH, DEEP, RMS)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (ND=MDEG, NP=(ND+1)*(ND+2)/2, PI=3.141592653589793D0)
      COMMON /ROW/ P(NP), GC(NP), GS(NP)
      COMMON /SIZES/ NDEG, NPACK, NOBS
      DIMENSION XC(NPACK), XS(NPACK)
      HIGH = -1.D30
      DEEP = 1.D30
      RMS = 0.D0
      DO 50 J = 1, NLAT
         CALL LEGEND(NDEG, DBLE(2*J-NLAT-1)/NLAT, P)
         DO 10 M = 0, NDEG
            GC(M+1) = 0.D0
            GS(M+1) = 0.D0
   10    CONTINUE
         K = 3
         DO 20 N = 2, NDEG
         DO 20 M = 0, N
            K = K + 1
            GC(M+1) = GC(M+1) + P(K)*XC(K)
            GS(M+1) = GS(M+1) + P(K)*XS(K)
   20    CONTINUE
         DO 40 I = 1, 2*NLAT
            C1 = COS(PI*I/NLAT)
            S1 = SIN(PI*I/NLAT)
            H = 0.D0
            G = 0.D0
            DO 30 M = NDEG, 0, -1
               T = C1*H - S1*G + GC(M+1)
               G = S1*H + C1*G - GS(M+1)
               H = T
   30       CONTINUE
            IF (H .GT. HIGH) HIGH = H
            IF (H .LT. DEEP) DEEP = H
            RMS = RMS + H*H
   40    CONTINUE
   50 CONTINUE
      RMS = SQRT(RMS/(2*NLAT*NLAT))
      RETURN
      END

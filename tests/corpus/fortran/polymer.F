C     A CHARGED POLYMER IN A SOLVENT OF IONS. EACH SITE GATHERS ITS
C     NEIGHBOURS INTO WORK ARRAYS BEFORE IT SUMS THEIR FORCES.
C     NEEDS: PRIVATIZATION OF ARRAYS FILLED UNDER A CONDITION,
C     REDUCTIONS INTO ARRAYS THROUGH AN INDEX, A HISTOGRAM.
#ifdef FULL
#define MSIDE 12
#define MSTEP 3
#else
#define MSIDE 4
#define MSTEP 2
#endif
      PROGRAM POLYM
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXS=NS*NS*NS, NBIN=20)
      COMMON /SITES/ X(MAXS), Y(MAXS), Z(MAXS), CHG(MAXS), KIND(MAXS)
      COMMON /DYNAM/ V(MAXS,3), F(MAXS,3)
      COMMON /PARAM/ SIDE, RCUT, DT, SCREEN, NSITE, NCHAIN
      COMMON /STATS/ GOFR(NBIN), NPAIRS
      NSITE = MAXS
      NCHAIN = NS*NS
      SIDE = 1.15D0*NS
      RCUT = MIN(3.6D0, 0.49D0*SIDE)
      DT = 0.003D0
      SCREEN = 0.8D0
      CALL SETUP(NS)
      DO 20 ISTEP = 1, MSTEP
         DO 10 K = 1, 3
         DO 10 I = 1, NSITE
   10    F(I,K) = 0.D0
         CALL NONBON(EVDW, EELEC)
         CALL CHAIN(ESTR)
         CALL LEAP(TEMP)
         CALL THERMO(TEMP, 0.8D0)
         WRITE (6,900) ISTEP, NPAIRS, EVDW, EELEC, ESTR, TEMP
   20 CONTINUE
      CALL GYRATE(RG)
      WRITE (6,910) RG, (GOFR(K)/(MSTEP*NSITE), K = 1, NBIN)
      STOP
  900 FORMAT (I4, I8, ' PAIRS', 1P, 4E14.6)
  910 FORMAT (' RADIUS OF GYRATION', F10.5/' NEIGHBOURS BY DISTANCE'/
     &        (10F8.3))
      END
C
      BLOCK DATA KINDS
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /TYPES/ SIG2(3,3), DEPTH(3,3)
      DATA SIG2 /1.D0, 0.9D0, 1.1D0, 0.9D0, 0.8D0, 1.D0, 1.1D0, 1.D0,
     &           1.2D0/
      DATA DEPTH /1.D0, 0.7D0, 0.5D0, 0.7D0, 0.4D0, 0.6D0, 0.5D0, 0.6D0,
     &            0.3D0/
      END
C
C     THE CHAIN SNAKES THROUGH THE BOTTOM LAYER OF A LATTICE.
      SUBROUTINE SETUP(N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXS=NS*NS*NS)
      COMMON /SITES/ X(MAXS), Y(MAXS), Z(MAXS), CHG(MAXS), KIND(MAXS)
      COMMON /DYNAM/ V(MAXS,3), F(MAXS,3)
      COMMON /PARAM/ SIDE, RCUT, DT, SCREEN, NSITE, NCHAIN
      A = SIDE/N
      L = 0
      DO 10 K = 1, N
      DO 10 J = 1, N
      DO 10 I = 1, N
         L = L + 1
         II = I
         IF (MOD(J,2) .EQ. 0) II = N + 1 - I
         X(L) = A*(II - 0.5D0) + 0.0071D0*(MOD(13*L,17) - 8)
         Y(L) = A*(J - 0.5D0) + 0.0067D0*(MOD(11*L,19) - 9)
         Z(L) = A*(K - 0.5D0) + 0.0059D0*(MOD(7*L,23) - 11)
         KIND(L) = 2 + MOD(I+J+K,2)
         IF (L .LE. NCHAIN) KIND(L) = 1
         CHG(L) = 0.5D0*(2*MOD(KIND(L),2) - 1)
   10 CONTINUE
      DO 20 K = 1, 3
      DO 20 L = 1, NSITE
   20 V(L,K) = 0.1D0*(MOD(L*(K+4),29) - 14)
      RETURN
      END
C
      SUBROUTINE NONBON(EVDW, EELEC)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXS=NS*NS*NS, NBIN=20)
      COMMON /SITES/ X(MAXS), Y(MAXS), Z(MAXS), CHG(MAXS), KIND(MAXS)
      COMMON /DYNAM/ V(MAXS,3), F(MAXS,3)
      COMMON /PARAM/ SIDE, RCUT, DT, SCREEN, NSITE, NCHAIN
      COMMON /TYPES/ SIG2(3,3), DEPTH(3,3)
      COMMON /STATS/ GOFR(NBIN), NPAIRS
      COMMON /WORK/ XD(MAXS), YD(MAXS), ZD(MAXS), R2(MAXS), G(MAXS),
     &              LIST(MAXS)
      EVDW = 0.D0
      EELEC = 0.D0
      NPAIRS = 0
      DO 60 I = 2, NSITE
         CALL SEPAR(X, I, XD, SIDE)
         CALL SEPAR(Y, I, YD, SIDE)
         CALL SEPAR(Z, I, ZD, SIDE)
         DO 10 J = 1, I-1
   10    R2(J) = XD(J)**2 + YD(J)**2 + ZD(J)**2
         NEAR = 0
         DO 20 J = 1, I-1
            IF (R2(J) .GE. RCUT**2) GO TO 20
            NEAR = NEAR + 1
            LIST(NEAR) = J
   20    CONTINUE
         NPAIRS = NPAIRS + NEAR
         KI = KIND(I)
         DO 30 L = 1, NEAR
            J = LIST(L)
            R = SQRT(R2(J))
            S6 = (SIG2(KIND(J),KI)/R2(J))**3
            W = 4.D0*DEPTH(KIND(J),KI)*S6
            E = CHG(I)*CHG(J)*EXP(-SCREEN*R)/R
            EVDW = EVDW + W*(S6 - 1.D0)
            EELEC = EELEC + E
            G(L) = (W*(12.D0*S6 - 6.D0) + E*(1.D0 + SCREEN*R))/R2(J)
            IBIN = 1 + INT(NBIN*R/RCUT)
            GOFR(IBIN) = GOFR(IBIN) + 2.D0
   30    CONTINUE
         DO 40 L = 1, NEAR
            J = LIST(L)
            F(I,1) = F(I,1) + G(L)*XD(J)
            F(I,2) = F(I,2) + G(L)*YD(J)
            F(I,3) = F(I,3) + G(L)*ZD(J)
            F(J,1) = F(J,1) - G(L)*XD(J)
            F(J,2) = F(J,2) - G(L)*YD(J)
            F(J,3) = F(J,3) - G(L)*ZD(J)
   40    CONTINUE
   60 CONTINUE
      RETURN
      END
C
C     SEPARATIONS OF SITE I FROM THOSE BEFORE IT, TO THE NEAREST IMAGE.
      SUBROUTINE SEPAR(C, I, D, SIDE)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION C(*), D(*)
      HALF = 0.5D0*SIDE
      DO 10 J = 1, I-1
         D(J) = C(I) - C(J)
         IF (D(J) .GT. HALF) D(J) = D(J) - SIDE
         IF (D(J) .LT. -HALF) D(J) = D(J) + SIDE
   10 CONTINUE
      RETURN
      END
C
C     SPRINGS TO THE NEXT BEAD, AND WEAKER ONES TO THE BEAD AFTER IT.
      SUBROUTINE CHAIN(E)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXS=NS*NS*NS)
      COMMON /SITES/ X(MAXS), Y(MAXS), Z(MAXS), CHG(MAXS), KIND(MAXS)
      COMMON /DYNAM/ V(MAXS,3), F(MAXS,3)
      COMMON /PARAM/ SIDE, RCUT, DT, SCREEN, NSITE, NCHAIN
      DIMENSION STIFF(2), REST(2)
      DATA STIFF /80.D0, 4.D0/, REST /1.1D0, 2.1D0/
      E = 0.D0
      DO 10 M = 1, 2
      DO 10 I = 1, NCHAIN-M
         DX = X(I+M) - X(I)
         DY = Y(I+M) - Y(I)
         DZ = Z(I+M) - Z(I)
         R = SQRT(DX*DX + DY*DY + DZ*DZ)
         E = E + 0.5D0*STIFF(M)*(R - REST(M))**2
         PULL = STIFF(M)*(R - REST(M))/R
         F(I,1) = F(I,1) + PULL*DX
         F(I,2) = F(I,2) + PULL*DY
         F(I,3) = F(I,3) + PULL*DZ
         F(I+M,1) = F(I+M,1) - PULL*DX
         F(I+M,2) = F(I+M,2) - PULL*DY
         F(I+M,3) = F(I+M,3) - PULL*DZ
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE LEAP(TEMP)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXS=NS*NS*NS)
      COMMON /SITES/ X(MAXS), Y(MAXS), Z(MAXS), CHG(MAXS), KIND(MAXS)
      COMMON /DYNAM/ V(MAXS,3), F(MAXS,3)
      COMMON /PARAM/ SIDE, RCUT, DT, SCREEN, NSITE, NCHAIN
      TEMP = 0.D0
      DO 10 K = 1, 3
      DO 10 I = 1, NSITE
         V(I,K) = V(I,K) + DT*F(I,K)
         TEMP = TEMP + V(I,K)**2
   10 CONTINUE
      TEMP = TEMP/(3*NSITE)
      DO 20 I = 1, NSITE
         X(I) = X(I) + DT*V(I,1)
         Y(I) = Y(I) + DT*V(I,2)
         Z(I) = Z(I) + DT*V(I,3)
   20 CONTINUE
      RETURN
      END
C
C     REMOVE THE DRIFT, AND RELAX TOWARDS THE BATH'S TEMPERATURE.
      SUBROUTINE THERMO(TEMP, BATH)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXS=NS*NS*NS)
      COMMON /DYNAM/ V(MAXS,3), F(MAXS,3)
      COMMON /PARAM/ SIDE, RCUT, DT, SCREEN, NSITE, NCHAIN
      SCALE = SQRT(1.D0 + 0.1D0*(BATH/TEMP - 1.D0))
      DO 20 K = 1, 3
         DRIFT = AVER(V(1,K), NSITE)
         DO 10 I = 1, NSITE
   10    V(I,K) = SCALE*(V(I,K) - DRIFT)
   20 CONTINUE
      RETURN
      END
C
      DOUBLE PRECISION FUNCTION AVER(A, N)
      DOUBLE PRECISION A(N)
      AVER = 0.D0
      DO 10 I = 1, N
   10 AVER = AVER + A(I)
      AVER = AVER/N
      RETURN
      END
C
      SUBROUTINE GYRATE(RG)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NS=MSIDE, MAXS=NS*NS*NS)
      COMMON /SITES/ X(MAXS), Y(MAXS), Z(MAXS), CHG(MAXS), KIND(MAXS)
      COMMON /PARAM/ SIDE, RCUT, DT, SCREEN, NSITE, NCHAIN
      XC = AVER(X, NCHAIN)
      YC = AVER(Y, NCHAIN)
      ZC = AVER(Z, NCHAIN)
      RG = 0.D0
      DO 10 I = 1, NCHAIN
   10 RG = RG + (X(I)-XC)**2 + (Y(I)-YC)**2 + (Z(I)-ZC)**2
      RG = SQRT(RG/NCHAIN)
      RETURN
      END

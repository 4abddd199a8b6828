import numpy as np
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("Etat : "))
            while G[i,j]>1:
                G[i,j]=int(input("Etat : "))

def Voisins(G,l,c,i,j):
    S=0
    for I in range(i-1,i+2):
        for J in range(j-1,j+2):
            if not(I<0 or J<0 or I>=l or J>=c or (I==i and J==j)):
                S=S+G[I,J]
    return S

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            S=Voisins(G,l,c,i,j)
            if G[i,j]==1 and (S==2 or S==3):
                N[i,j]=1
            if G[i,j]==0 and S==3:
                N[i,j]=1

def Afficher(G,l,c):
    for i in range(l):
        L=""
        for j in range(c):
            if G[i,j]==1:
                L=L+"#"
            else:
                L=L+"."
        print(L)

def Saisie(A,B):
    X=int(input("Entre "+str(A)+" et "+str(B)+" : "))
    while X<A or X>B:
        X=int(input("Entre "+str(A)+" et "+str(B)+" : "))
    return X

l=Saisie(3,10)
c=Saisie(3,10)
G=np.zeros((l,c),int)
N=np.zeros((l,c),int)
Remplir(G,l,c)
g=Saisie(1,10)
for k in range(g):
    Generation(G,l,c,N)
    G=np.copy(N)
Afficher(G,l,c)
print("Vivantes :",np.count_nonzero(G))

from numpy import array
def remplissage(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("case="))
            while G[i,j] not in range(0,2):
                G[i,j]=int(input("case="))
def voisin(G,l,c,i,j):
    s=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if a>=0 and a<=l-1 and b>=0 and b<=c-1:
                s=s+G[a,b]
    return s-G[i,j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisin(G,l,c,i,j)
            if G[i,j]==1 and (s==2 or s==3) or G[i,j]==0 and s==3:
                N[i,j]=1
            else:
                N[i,j]=0
def affiche(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
l=c=g=0
while l not in range(3,11):
    l=int(input("l="))
while c not in range(3,11):
    c=int(input("c="))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplissage(G,l,c)
while g not in range(1,11):
    g=int(input("g="))
nb=0
for k in range(g):
    generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
            nb=nb+G[i,j]
affiche(G,l,c)
print("Vivantes :",nb)

from numpy import array
# déclaration
G=array([["0"]*12]*12)
N=array([["0"]*12]*12)
def Remplir(G,l,c):
    i=1
    while i<=l:
        ch=input("rangée : ")
        if len(ch)==c and ch.count("1")+ch.count("0")==c:
            for j in range(1,c+1):
                G[i,j]=ch[j-1]
            i=i+1
def Voisins(G,l,c,i,j):
    n=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if G[x,y]="1" and (x!=i or y!=j):
                n=n+1
    return n
def Génération(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            n=Voisins(G,l,c,i,j)
            if (G[i,j]=="1" and n==2) or n==3:
                N[i,j]="1"
            else:
                N[i,j]="0"
def Afficher(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            print("#" if G[i,j]=="1" else ".",end="")
        print()
l=c=g=0
while l<3 or 10<l:
    l=int(input("l : "))
while c<3 or 10<c:
    c=int(input("c : "))
Remplir(G,l,c)
while g<1 or 10<g:
    g=int(input("g : "))
for k in range(g):
    Génération(G,l,c,N)
    G=array(N)
Afficher(G,l,c)
print("Vivantes :",(G=="1").sum())
